"""A genetic solver. It never consults another search or true distances."""

import math
import random
import time
from collections.abc import Generator
from operator import attrgetter

from maze_viz.core.evolution import Evolution, Generation
from maze_viz.search.facts import Fact, GaveUp, Round
from maze_viz.search.problem import Node
from maze_viz.search.rules import Rules
from maze_viz.text import counted
from maze_viz.worlds.maze.problem import MazeProblem
from maze_viz.worlds.maze.solvers.genome import Evaluator, Individual

TRAILS_SHOWN = 12
fitness = attrgetter("fitness")


def genetic(
    problem: MazeProblem, rules: Rules, options: Evolution
) -> Generator[Round | Fact | Generation, None, list[int]]:
    yield Round(None)
    yield "added", Node(problem.start, None, 0, 0, 0), "new"
    evaluator = Evaluator(problem)
    breeder = (Breeder if options.textbook else GuidedBreeder)(evaluator, options)
    deadline = time.monotonic() + (options.time_limit or math.inf)
    population = sorted(breeder.founders(), key=fitness, reverse=True)
    generation = 1

    while True:
        best = population[0]
        yield _snapshot(population, evaluator)
        if best.arrived and not (options.keep_improving and best.genes):
            break
        if generation == options.generations or time.monotonic() >= deadline:
            break
        # Children replace the worst half, so the best always survives.
        children = [breeder.child(population) for _ in range(len(population) // 2)]
        population = sorted(children + population[: -len(children)], key=fitness, reverse=True)
        generation += 1

    if not best.arrived:
        raise GaveUp(f"no genome arrived in {counted(generation, 'generation')}")
    return [cell for index, cell in enumerate(best.trail) if index == 0 or cell != best.trail[index - 1]]


class Breeder:
    """The textbook operators: selection, one-point crossover and per-gene mutation."""

    def __init__(self, evaluator: Evaluator, options: Evolution) -> None:
        self.evaluator, self.options = evaluator, options
        self.rng = random.Random(options.seed)
        self.span = evaluator.graph.width + evaluator.graph.height

    def founders(self) -> list[Individual]:
        ancestors = self.options.ancestors[: self.options.population]
        strangers = (self.random_genes(4 * self.span) for _ in range(self.options.population - len(ancestors)))
        return [self.born(genes) for genes in (*ancestors, *strangers)]

    def child(self, population: list[Individual]) -> Individual:
        return self.born(self.mutate(self.cross(self.select(population), self.select(population))))

    def born(self, genes: bytes) -> Individual:
        return self.evaluator.judge(genes)

    def random_genes(self, count: int) -> bytes:
        return bytes(self.rng.choices(range(4), k=count))

    def select(self, population: list[Individual]) -> Individual:
        if self.options.selection == "roulette":
            return self.rng.choices(population, weights=[each.fitness for each in population])[0]
        return max(self.rng.sample(population, self.options.team_size), key=fitness)

    def cross(self, mother: Individual, father: Individual) -> bytes:
        point = self.rng.randint(0, min(len(mother.genes), len(father.genes)))
        return mother.genes[:point] + father.genes[point:]

    def mutate(self, genes: bytes) -> bytes:
        rate = 1 / (len(genes) + 1) if self.options.mutation is None else self.options.mutation
        chance = self.rng.random
        return bytes(self.rng.randrange(4) if chance() < rate else gene for gene in genes)


class GuidedBreeder(Breeder):
    """Also erases loops, crosses parents at a cell that both visit, and extends those yet to arrive."""

    def born(self, genes: bytes) -> Individual:
        individual = self.evaluator.judge(self.evaluator.without_loops(genes))
        if individual.arrived:
            return individual
        return self.evaluator.judge(self.evaluator.without_loops(individual.genes + self.random_runs()))

    def random_runs(self) -> bytes:
        """Straight runs carry much further than single random moves, which mostly undo one another."""
        longest = self.rng.randint(1, max(2, self.span // 3))
        runs = self.random_genes(self.rng.randint(1, 24))
        return b"".join(bytes([gene]) * self.rng.randint(1, longest) for gene in runs)

    def cross(self, mother: Individual, father: Individual) -> bytes:
        place_in_father = {cell: place for place, cell in enumerate(father.trail)}
        point = self.rng.choice([place for place, cell in enumerate(mother.trail) if cell in place_in_father])
        return mother.genes[:point] + father.genes[place_in_father[mother.trail[point]] :]


def _snapshot(population: list[Individual], evaluator: Evaluator) -> Generation:
    best = population[0]
    shown = population[:: math.ceil(len(population) / TRAILS_SHOWN)]
    mean = sum(each.fitness for each in population) / len(population)
    left = evaluator.distance_left(best.trail[-1])
    return Generation([each.trail for each in shown], best.cost, best.arrived, left, best.fitness, mean, best.genes)

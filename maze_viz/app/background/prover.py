"""Finding the cheapest route in the background, so that the runs on the stage can be judged."""

from collections.abc import Callable

from maze_viz.app.jobs import Job, Jobs
from maze_viz.core.proof import Proof
from maze_viz.core.world import World
from maze_viz.worlds.kind import ProofWork
from maze_viz.worlds.kinds import kind_of

QUICK_SECONDS = 0.025  # The loop waits this long for a proof, so most are ready before the frame is drawn.
_CANCELLED = Proof(False, limit="the time that it was given")


class Prover:
    def __init__(self, jobs: Jobs, on_late_proof: Callable[[Proof], None]) -> None:
        """`on_late_proof` gets a proof that was not ready when `request` returned."""
        self._jobs, self._on_late_proof = jobs, on_late_proof
        self._inputs: object = None
        self._proof: Proof | None = None
        self._job: Job | None = None
        self._work: ProofWork | None = None

    def request(self, world: World) -> Proof | None:
        """The world's proof, or None while a job is still working on it."""
        inputs = world.searched, world.mode, world.settings.time_limit  # A proof does not depend on the algorithm.
        if inputs != self._inputs:
            has_ended = self._proof is not None and self._proof is not _CANCELLED  # Or its thread may still run.
            work = self._work = kind_of(world).proof_work(world, self._work if has_ended else None)
            self.cancel()
            self._inputs = inputs
            self._job = self._jobs.start(lambda job: work(job.check_cancel), self._done, wait=QUICK_SECONDS)
            self._job.show_if_slow("Proving the cheapest route", lambda: self._done(_CANCELLED))
        return self._proof

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._inputs = self._proof = self._job = None

    def _done(self, proof: Proof) -> None:
        self._proof = proof
        if self._job is not None:  # It is None while `request` is still waiting.
            self._on_late_proof(proof)

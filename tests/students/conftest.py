import pytest

from tests.support.mazes import sketch_file


@pytest.fixture
def graded(cli):
    def rows(source, *flags):
        return cli("grade", sketch_file(source, name="student.py"), *flags, "--json").rows

    return rows

from tests.support import pictures


def test_the_command_gives_the_bytes_of_the_link_and_says_how_to_fold(run, client, tmp_path):
    query = "seed=owl&count=4&levels=beginner&title=Summer"
    done = run("book", "--url", f"http://localhost/book?{query}", "--binding", "fold")
    pdf = (tmp_path / "maze-book-Summer-4-owl-folded.pdf").read_bytes()
    assert pdf == client.get(f"/book.pdf?{query}&binding=fold").data
    assert len(pictures.pdf_sizes(pdf)) == 4 and b"short edge" in done.stderr


def test_a_refusal_says_what_would_work_and_writes_nothing(run, tmp_path):
    assert b"at least 5 mazes" in run("book", "--count", 4, "--levels", "all", status=2).stderr
    assert not list(tmp_path.iterdir())

import csv
import io

from saving import played


def test_it_says_when_there_is_none(page):
    assert "No rounds yet" in page.open().screen("history").text()


def test_rounds_are_graded_paged_filtered_and_exported(page):
    page.open("?table=hall", storage=played(24, "hall")).screen("history")
    assert "#24 " in page.text(".past")
    assert len(page.press("history-page", 1).press("history-page", 1).all(".past")) == 4
    [file] = page.press("history-export").browser.downloads
    _, *rows = csv.reader(io.StringIO(file.data.decode("utf-8-sig")))
    assert len(rows) == 24
    mistaken = [row[0] for row in reversed(rows) if row[-1] != "0"]
    page.choose("history-filter", "mistakes")
    assert page.attributes(".past", "data-value") == mistaken[:10]
    assert "The file holds all 24 rounds" in page.text()
    assert page.press("history-export").browser.downloads[-1].data == file.data
    assert (
        page.press("review", mistaken[1]).find(".decision[aria-current]")["data-mark"] == "mistake"
    )


def test_it_never_runs_ahead_of_the_cards(page):
    page.open(settings={"speed": "normal"}, storage=played(waiting="10S 10H 6D 2C 2D 5S"))
    with page.frozen():
        assert not page.play("stand").wait(20).screen("history").all(".past")
        assert page.stored("save")["tables"]["classic"]["losses"] == 1
    assert "A mistake cost" in page.rest().text(".past")
    assert "You lose" in page.figure("result")

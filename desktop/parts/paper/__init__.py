"""The pieces for a paper printer, at true size: every game's sheets, then every game's card."""

from io import BytesIO

from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import Drawing, Group
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from desktop.games.card import cards
from desktop.games.pieces import sets
from desktop.parts.paper import card, sheets
from desktop.parts.paper.page import HEIGHT, WIDTH, Page

PAPERS = {"a4": A4, "letter": LETTER}


def pdf(pages: list[Page], paper: tuple[float, float]) -> bytes:
    output = BytesIO()
    canvas = Canvas(output, pagesize=paper, invariant=True)
    canvas.setTitle("Labyrinth: playing pieces")
    canvas.setViewerPreference("PrintScaling", "None")
    for page in pages:
        drawing = Drawing(WIDTH * mm, HEIGHT * mm)
        drawing.add(Group(page.drawing, transform=(mm, 0, 0, mm, 0, 0)))
        renderPDF.draw(
            drawing, canvas, (paper[0] - drawing.width) / 2, (paper[1] - drawing.height) / 2
        )
        canvas.showPage()
    canvas.save()
    return output.getvalue()


def files() -> dict[str, bytes]:
    """The contents of each PDF, by its name."""
    pages = [page for pieces in sets() for page in sheets.pages_of(pieces)]
    pages += [card.page_of(each) for each in cards()]
    return {f"pieces-{name}.pdf": pdf(pages, paper) for name, paper in PAPERS.items()}

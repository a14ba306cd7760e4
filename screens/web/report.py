"""The report as one HTML file that asks nothing of the network."""

from __future__ import annotations

from markupsafe import Markup

from screens.web.html import draw_blocks, draw_transcript, render
from screens.web.plots import draw_plot
from sessions.reports.blocks import Document, IntervalPlot, Leaderboard, ReportBlock, Transcript
from sessions.reports.transcripts import misfit


def report_page(document: Document) -> str:
    (summary,) = document.about("summary")
    sections = document.about("pack", "agreement", "methods", "metrics", "transcripts")
    return str(render("report.html", run=document.run, summary=summary, sections=sections, draw=_draw))


def _draw(block: ReportBlock) -> Markup:
    match block:
        case Leaderboard():
            plots = list(block.plots())
            return render(
                "leaderboard.html",
                board=block,
                scores=[plot for plot in plots if isinstance(plot, IntervalPlot)],
                others=[plot for plot in plots if not isinstance(plot, IntervalPlot)],
                draw_blocks=draw_blocks,
                draw_plot=draw_plot,
            )
        case Transcript():
            return render("report_game.html", game=block, body=_record(block))
        case _:
            return draw_blocks([block])


def _record(game: Transcript) -> Markup:
    if game.session is None:
        return draw_blocks(game.card)
    try:
        return draw_transcript(game.session) + draw_blocks(game.card)
    except Exception:  # a value of any shape may stand anywhere in a damaged record
        return draw_blocks([misfit(game.session.id)])

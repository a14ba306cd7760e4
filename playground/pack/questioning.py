"""Optional: private questions that a pack has ready, and may draw and score."""

from __future__ import annotations

from playground.game.protocol import View
from playground.game.questions import Question


class Questioning:
    def questions(self, view: View) -> list[Question]:
        """For the model that has this view. Name each as in `second_order`, with an underscore.

        Its field is named `answer`, and its kind is `belief`.
        """
        return []

"""An evening's part of its page: the players' recap, and what can be done with it."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from refscreen.actions.journal import evenings, keeping, pages, showing
from refscreen.journal.public_text import Wording
from refscreen.model.journal import Evening, Page
from refscreen.player import transcript
from refscreen.player.gate import publish_recap
from refscreen.player.public import Recap
from refscreen.ui.desk import Desk
from refscreen.ui.journal.parts.part import Part
from refscreen.ui.widgets.basics import button, disable, label
from refscreen.ui.widgets.files import choose_file, write_file
from refscreen.ui.widgets.flow import Flow
from refscreen.ui.widgets.layouts import column, frame


class EveningPart(Part[Page]):
    """Shows the drafted recap, until the page's public text takes its place."""

    public_caption = "Their recap, in your own words"
    private_caption = "Your summary"
    drafts_public_text = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._evening = 1
        self._drafted: object = None
        """What the draft on show was made from. Typing in the summary does not change it."""
        self._number = label(role="quiet")
        self.under_title.addWidget(self._number)
        self._show_button = button("Show players", self._show, "monitor", "main")
        self.beside_title.addWidget(self._show_button)
        self.draft = label(wrap=True)
        self.draft.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        caption = label("THE PLAYERS' RECAP, FROM WHAT THEY SAW", "caption")
        self._draft_box = frame(column(caption, self.draft, gap="tight"))
        self._edit_button = button(
            "Edit", self._edit, "pencil", tip="Add to the recap, or reword it"
        )
        tip = "Drop your wording, and draft the recap from the log again. Undo brings it back"
        self._afresh_button = button("Draft afresh", self._draft_afresh, "history", tip=tip)
        sharing = [
            button("Copy", self._copy, "content-copy", tip="Copy the recap as Markdown"),
            button("Export…", self._export, "export-variant", tip="Save the recap as Markdown"),
        ]
        self._usual_buttons = [self._edit_button, *sharing]
        self._buttons = Flow()
        self._buttons.fill([*self._usual_buttons, self._afresh_button])
        self.setLayout(column(self._buttons, self._draft_box))

    def show_page(self, page: Page) -> None:
        self.show_evening(keeping.about(page, Evening).number, is_edited=bool(page.public.strip()))

    def show_evening(self, number: int, is_edited: bool) -> None:
        """Shows an evening, which need not have its page yet."""
        self._evening = number
        campaign = self.desk.campaign
        is_tonight = number == evenings.latest(campaign)
        facts = (campaign.header.title, f"Evening {number}", "under way" if is_tonight else "")
        self._number.setText(" · ".join(filter(None, facts)))
        self._draft_box.setVisible(not is_edited)
        afresh = [self._afresh_button]
        self._buttons.fill(self._usual_buttons + (afresh if is_edited else []), spare=afresh)
        desk = self.desk
        source = (number, is_edited, desk.head, list(desk.log[-1:]), desk.curtain.state)
        if source != self._drafted:
            self._drafted = source
            text = "" if is_edited else self._recap().text
            self.draft.setText(Wording(campaign).as_plain(text) or transcript.NOTHING_YET)
            why_not = None if text or is_edited else transcript.NOTHING_YET
            disable(self._show_button, why_not)

    def page_to_change(self) -> Page | None:
        """The evening's page, which is made if it has none. None if that is refused."""
        self.desk.flushing.emit()
        if not evenings.by_number(self.desk.campaign):
            self.desk.do(evenings.title_tonight.call())
        return evenings.by_number(self.desk.campaign).get(self._evening)

    def _recap(self) -> Recap:
        desk = self.desk
        return publish_recap(desk.game, desk.campaign, desk.log_as_seen, self._evening)

    def _as_markdown(self) -> str:
        self.desk.flushing.emit()
        return transcript.recap_markdown(self._recap())

    def _show(self) -> None:
        if page := self.page_to_change():
            self.desk.do(showing.present.call(page, text=self._recap().text))

    def _edit(self) -> None:
        page = self.page_to_change()
        if page is None:
            return
        if not page.public.strip():
            self.desk.do(pages.write.call(page, "public", self._recap().text))
        self.writing_wanted.emit()

    def _draft_afresh(self) -> None:
        page = self.page_to_change()
        if page and self.desk.do(pages.write.call(page, "public", "")):
            self.desk.noted.emit("The recap is drafted afresh. Undo brings your wording back.")

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._as_markdown())
        self.desk.noted.emit("The players' recap is copied.")

    def _export(self) -> None:
        text = self._as_markdown()

        def write(path: Path) -> None:
            self.desk.attempt(lambda: write_file(path, text.encode()))

        title = evenings.title(self.desk.campaign, self._evening)
        choose_file(self, "Export the recap", "Markdown (*.md)", write, f"{title}.md")

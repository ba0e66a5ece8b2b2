"""The Look dialog, and what it does to the player screen."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QFileDialog, QLineEdit
from referee import settle

from refscreen.model.look import ShowLook


def test_each_click_changes_the_look_and_is_one_step(ref, picture):
    ref.menu("Players", "Look…")
    ref.click("Grim")
    ref.click("Grim")
    ref.click("80%")
    ref.click("Your own…")
    picker = ref.window.findChild(QColorDialog)
    picker.setCurrentColor(QColor("#ff8800"))
    picker.accept()
    ref.click("Choose a picture…")
    chooser = ref.window.findChild(QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(picture(1, 20)))
    chooser.accept()
    settle()
    assert ref.window.broadcast.frame.view.look.logo
    ref.click("Remove")
    ref.click("Dice tumble and bars slide")
    view = ref.window.broadcast.frame.view
    assert view.look == ShowLook("grim", "#ff8800", 80)
    assert not view.motion
    for _ in range(6):
        ref.page.desk.undo()
    assert ref.window.broadcast.frame.view.look == ShowLook()
    assert ref.find("Dusk").isChecked()
    assert ref["Ada"].items


def test_a_look_can_be_previewed_behind_a_blank(ref):
    ref.arrange("blank")
    ref.menu("Players", "Look…")
    ref.click("Bulletin")
    assert ref.dialog().preview.frame.view.look.theme == "bulletin"
    assert ref.window.broadcast.frame.view.look == ShowLook()

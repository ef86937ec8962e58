"""The panel, and what it keeps: the conversation in the .blend file, and the address with its key outside it."""

import textwrap
from typing import Any

import bpy
from bpy.props import CollectionProperty, IntProperty, StringProperty

from . import armatures

_SHOWN_TURNS, _CHAR_PX = 6, 7
_ICONS = {"done": "CHECKMARK", "partial": "ERROR", "declined": "CANCEL", "answered": "INFO"}


class Preferences(bpy.types.AddonPreferences):
    bl_idname = __package__
    address: StringProperty(name="Server", default="http://127.0.0.1:7860/")  # type: ignore[valid-type]

    def draw(self, context: Any) -> None:
        self.layout.prop(self, "address")
        self.layout.label(text="With the whole address that lamogen prints, the page shows these conversations too.")


class Said(bpy.types.PropertyGroup):
    __annotations__ = {name: StringProperty() for name in ("request", "reply", "status", "remarks", "offers")}
    __annotations__["take"] = IntProperty()


class Chat(bpy.types.PropertyGroup):
    conversation: StringProperty()  # type: ignore[valid-type]
    message: StringProperty(name="Message")  # type: ignore[valid-type]
    turns: CollectionProperty(type=Said)  # type: ignore[valid-type]


def _lines(layout: Any, text: str, width: int) -> None:
    column = layout.column(align=True)
    column.scale_y = 0.7
    for line in textwrap.wrap(text, width):
        column.label(text=line, translate=False)


class Panel(bpy.types.Panel):
    bl_idname, bl_label, bl_category = "LAMOGEN_PT_chat", "LaMoGen", "LaMoGen"
    bl_space_type, bl_region_type = "VIEW_3D", "UI"

    def draw(self, context: Any) -> None:
        layout, chat, armature = self.layout, context.scene.lamogen, armatures.selected(context)
        width = max(int(context.region.width / context.preferences.system.ui_scale / _CHAR_PX) - 5, 12)
        layout.label(
            text=armature.name if armature else "A figure will be added", icon="ARMATURE_DATA", translate=False
        )
        for at, turn in list(enumerate(chat.turns))[-_SHOWN_TURNS:]:
            top = (box := layout.box()).row()
            top.label(text=turn.request, icon=_ICONS[turn.status], translate=False)
            if turn.take:
                top.operator("lamogen.apply", text="", icon="ACTION").turn = at
            _lines(box, f"{turn.reply} {turn.remarks}", width)
            for offer in turn.offers.splitlines() * (at == len(chat.turns) - 1):
                box.operator("lamogen.say", text=offer, translate=False).text = offer
        layout.prop(chat, "message", text="", placeholder="walk five steps, then jump twice")
        buttons = layout.row()
        buttons.operator("lamogen.say", icon="PLAY")
        buttons.operator("lamogen.new")

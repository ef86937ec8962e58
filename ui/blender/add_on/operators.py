"""What the panel's buttons do. From a click they wait for the server without holding Blender up."""

from collections.abc import Generator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import bpy

from . import armatures
from .client import Client, Refused

Steps = Generator[tuple[Any, ...], Any, None]
"""Each yields a call to the server, and is sent its answer."""


def _put(client: Client, context: Any, at: int) -> Steps:
    scene, chat = context.scene, context.scene.lamogen
    armature = armatures.selected(context) or armatures.added(context, (yield client.fetch, "/body.glb"))
    name, asked = armature.name, armatures.described(armature) | {"fps": scene.render.fps / scene.render.fps_base}
    take = yield client.post, f"/conversations/{chat.conversation}/turns/{chat.turns[at].take}/tracks", asked
    if name not in bpy.data.objects:
        raise Refused(f"{name} is gone. Select another armature.")
    turn = scene.lamogen.turns[at]
    turn.remarks = " ".join(armatures.animated(scene, bpy.data.objects[name], f"{at + 1} {turn.request}"[:60], take))


class _Asking(bpy.types.Operator):
    bl_options = {"REGISTER", "UNDO"}  # noqa: RUF012
    _waiting: Future

    def steps(self, client: Client, context: Any) -> Steps:
        raise NotImplementedError

    def _begun(self, context: Any) -> Steps:
        yield from self.steps(Client(context.preferences.addons[__package__].preferences.address), bpy.context)

    def _go_on(self, answer: Future | None) -> set[str]:
        try:
            call = self._steps.send(answer and answer.result())
        except StopIteration:
            return {"FINISHED"}
        except Refused as error:
            self.report({"ERROR"}, str(error))
            return {"CANCELLED"}
        self._waiting = (pool := ThreadPoolExecutor(1)).submit(*call)
        pool.shutdown(wait=False)
        return {"RUNNING_MODAL"}

    def execute(self, context: Any) -> set[str]:
        self._steps = self._begun(context)
        state = self._go_on(None)
        while state == {"RUNNING_MODAL"}:
            state = self._go_on(self._waiting)
        return state

    def invoke(self, context: Any, event: Any) -> set[str]:
        self._steps = self._begun(context)
        if (state := self._go_on(None)) == {"RUNNING_MODAL"}:
            self._timer = context.window_manager.event_timer_add(0.05, window=context.window)
            context.window_manager.modal_handler_add(self)
        return state

    def modal(self, context: Any, event: Any) -> set[str]:
        if event.type != "ESC" and not self._waiting.done():
            return {"PASS_THROUGH"}
        if (state := {"CANCELLED"} if event.type == "ESC" else self._go_on(self._waiting)) != {"RUNNING_MODAL"}:
            context.window_manager.event_timer_remove(self._timer)
            for area in context.screen.areas:
                area.tag_redraw()
        return state


class Say(_Asking):
    """Send the message, and put its take on the selected armature"""

    bl_idname, bl_label = "lamogen.say", "Send"
    text: bpy.props.StringProperty(options={"SKIP_SAVE", "HIDDEN"})  # type: ignore[valid-type]

    def steps(self, client: Client, context: Any) -> Steps:
        scene, text = context.scene, self.text or context.scene.lamogen.message
        id = scene.lamogen.conversation or (yield client.post, "/conversations", {})["id"]
        scene.lamogen.conversation = id
        turn = yield client.post, f"/conversations/{id}/turns", {"text": text}
        said, shows = scene.lamogen.turns.add(), turn["status"] in ("done", "partial")
        said.request, said.reply, said.status, said.take = (
            text,
            turn["reply"],
            turn["status"],
            turn["take"] if shows else 0,
        )
        said.offers = "\n".join(offer["label"] for offer in turn["offers"])
        if turn["status"] != "declined" and not self.text:
            scene.lamogen.message = ""
        if shows:
            yield from _put(client, context, len(scene.lamogen.turns) - 1)


class Apply(_Asking):
    """Put this turn's take on the selected armature"""

    bl_idname, bl_label = "lamogen.apply", "Apply"
    turn: bpy.props.IntProperty(options={"HIDDEN"})  # type: ignore[valid-type]

    def steps(self, client: Client, context: Any) -> Steps:
        yield from _put(client, context, self.turn)


class New(bpy.types.Operator):
    """Start a new conversation. The actions that were made stay"""

    bl_idname, bl_label = "lamogen.new", "New"
    bl_options = {"REGISTER", "UNDO"}  # noqa: RUF012

    def execute(self, context: Any) -> set[str]:
        context.scene.lamogen.turns.clear()
        context.scene.lamogen.conversation = ""
        return {"FINISHED"}

"""Running the graph for one message."""

import logging
from dataclasses import replace
from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.types import Command
from langsmith import tracing_context

from lamogen.agent.graph.edges import RECURSION_LIMIT, build_graph
from lamogen.agent.graph.state import Context, State
from lamogen.agent.llm.failures import ModelError
from lamogen.agent.store.database import Database, StoreError
from lamogen.generator.errors import UserError
from lamogen.generator.jobs import Busy, Stopped

_FAILED = "That failed inside LaMoGen, and nothing was changed. Try other words."

logger = logging.getLogger(__name__)


def run_graph(database: Database, conversation: str, context: Context, answers: bool) -> State:
    """`answers` is whether the turn before asked back. Only a turn that asks, or answers, touches a checkpoint.

    A failure gives the opening state with its cause, so no message ends a conversation.
    """
    config: Any = {"configurable": {"thread_id": conversation}, "recursion_limit": RECURSION_LIMIT}
    opening = state = context.opening

    def run(given: Any, saver: BaseCheckpointSaver | None) -> State:
        values = build_graph(saver).invoke(given, config, context=context, durability="exit" if saver else None)
        values.pop("__interrupt__", None)
        return State(**values)

    try:
        # LangSmith's variables, set for some other program, would send every message to its servers.
        with database.explaining(), tracing_context(enabled=False):
            if opening.taken:
                state = run(opening, None)
            elif answers and build_graph(database.checkpointer).get_state(config).interrupts:
                state = run(Command(resume=opening.request), database.checkpointer)
            elif (state := run(opening, None)).question:
                run(state, database.checkpointer)
    except (StoreError, Busy):
        raise
    except UserError as error:
        state = replace(opening, errors=(str(error),), broken=isinstance(error, ModelError | Stopped))
    except Exception as error:
        logger.error("A message failed: %r", error, exc_info=logger.isEnabledFor(logging.DEBUG))
        state = replace(opening, errors=(_FAILED,), broken=True)
    finally:
        if answers and (opening.taken or not state.question):
            with database.explaining():
                database.checkpointer.delete_thread(conversation)
    return state

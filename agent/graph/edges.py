"""The graph of a turn.

read -> act ---------------> perform -> end
take ----------------------> perform -> end, for a message that takes an offer
consult <-> review --------> perform -> end
perform -> repair, if the check objects, and from there back to consult
act, take, review -> ask, an interrupt that the next message resumes
"""

from functools import lru_cache

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime

from lamogen.agent.graph.built_in_nodes import act, read
from lamogen.agent.graph.model_nodes import consult, review
from lamogen.agent.graph.shared_nodes import ask, composer_node, perform, repair, take
from lamogen.agent.graph.state import Context, State
from lamogen.agent.limits import MAX_REPLIES

RECURSION_LIMIT = 5 * MAX_REPLIES


def _first(state: State, runtime: Runtime[Context]) -> str:
    if state.taken:
        return "take"
    return "ask" if state.question else composer_node(runtime.context)


@lru_cache(maxsize=8)
def build_graph(checkpointer: BaseCheckpointSaver | None = None) -> CompiledStateGraph[State, Context, State, State]:
    graph = StateGraph(State, context_schema=Context)
    for node in (read, act, take, consult, review, ask, perform, repair):
        graph.add_node(node)
    return graph.add_conditional_edges(START, _first, ["read", "take", "consult", "ask"]).compile(checkpointer)

"""The messages that the bench's scenes are made by."""

_SET = (
    "cast(do=new); place(table, ahead=4, left=1); place(cup, on=table); place(chair, ahead=5, left=-2); "
    "place(pillar, ahead=2, left=0.4); place(box, ahead=1.5, left=-2.5)"
)
_ERRAND = (
    "act(take, target=cup); act(go, target=start); act(put, held=cup, target=table); act(sit, target=chair); "
    "act(go, target=start)"
)
_ROUNDS = "act(go, target=far{0}); act(point, target=box); act(go, target=near{0}); act(look, target=table)"


def scene_message(figures: int, errands: int) -> str:
    """Five things. The first figure fetches a cup and sits, in about 30 s an errand, while the others walk about."""
    calls = [_SET, *[_ERRAND] * errands]
    for who in range(1, figures):
        left = 2 + 1.5 * who
        calls += [f"place(far{who}, kind=mark, ahead=7, left={left})", f"place(near{who}, kind=mark, left={left})"]
        calls += [f"cast(extra{who}); place(extra{who}, ahead=0, left={left})", *[_ROUNDS.format(who)] * errands]
    return "; ".join(calls)

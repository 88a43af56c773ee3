"""Routes found the slow and obvious way, to check the engine's against."""

from game.engine.routes import routes


def may_step(board, route, there, destinations, stops):
    here = board.spaces[route[-1]]
    by_door = (
        len(route) > 1 and board.is_room(route[-1]) and route[-1] not in board.spaces[route[-2]].passages
    )
    if there in route or by_door or (len(route) > 1 and route[-1] in destinations):
        return False
    is_open = not board.is_room(there) or there in destinations or there in stops
    return there in here.passages or (there in here.neighbours and is_open)


def every_legal_route(board, start, steps, destinations, stops):
    """Grows every walk a step at a time, with no cleverness."""
    walks, legal = [(start,)], set()
    for _ in range(steps):
        longer = [
            (*walk, there)
            for walk in walks
            for there in {*board.spaces[walk[-1]].neighbours, *board.spaces[walk[-1]].passages}
            if may_step(board, walk, there, destinations, stops)
        ]
        legal.update(walk for walk in longer if walk[-1] in destinations or walk[-1] in stops)
        walks = longer or walks
    return legal | set(walks)


def check_against_brute_force(board, start, steps, destinations=(), stops=()):
    legal = every_legal_route(board, start, steps, destinations, stops)
    found = routes(board, start, steps, destinations=destinations, stops=stops)
    assert [route[-1] for route in found] == sorted({route[-1] for route in legal})
    assert set(found) <= legal
    for route in found:
        assert len(route) == min(len(other) for other in legal if other[-1] == route[-1])

from tests.classroom import classroom, pair, room, term

__all__ = ["classroom", "pair", "room", "term"]

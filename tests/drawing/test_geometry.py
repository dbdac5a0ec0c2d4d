"""Rectangles and points. pygame's own are the reference for how they round."""

from random import Random

import pygame
import pytest

from games.drawing.geometry import Rect, on_circle, rotated


def random_pairs():
    chance = Random(0)

    def rect():
        corner = (chance.randint(-6, 6), chance.randint(-6, 6))
        return Rect(*corner, chance.randint(0, 9), chance.randint(0, 9))

    return [(rect(), rect()) for _ in range(2000)]


def test_rectangles_meet_as_pygames_do():
    for one, other in random_pairs():
        reference = pygame.Rect(*one)
        assert one.overlaps(other) == reference.colliderect(*other)
        assert bool(one.overlapping([other])) == reference.colliderect(*other)
        assert one.contains(other) == reference.contains(*other)
        assert one.contains_point(other.topleft) == reference.collidepoint(other.topleft)
        assert tuple(one.union(other)) == tuple(reference.union(*other))
        if one and other:
            assert one.clip(other).size == reference.clip(*other).size


def test_rectangles_move_and_round_as_pygames_do():
    for one, other in random_pairs():
        reference = pygame.Rect(*one)
        assert tuple(one.inflate(*other.topleft)) == tuple(reference.inflate(other.topleft))
        assert tuple(one.clamp(other)) == tuple(reference.clamp(*other))
        reference.center = other.topleft
        assert tuple(one.centred_on(other.topleft)) == tuple(reference)
        reference.midright = other.topleft
        assert tuple(one.aligned(right=other.left, centery=other.top)) == tuple(reference)


def test_angles_run_clockwise_from_the_top_and_quarter_turns_are_exact():
    assert [on_circle((5, 5), 2, degrees) for degrees in (0, 90, 180)] == [(5, 3), (7, 5), (5, 7)]
    assert rotated((2, 0), 30) == pytest.approx((3**0.5, 1))
    assert rotated((2, 0), 90) == (0, 2)

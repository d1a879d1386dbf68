"""Replays the short trials of any family of logic puzzles."""

from publisher.logic.steps import apply


def assert_trials_reach_their_contradictions(family, graded):
    for position, step in family.path(graded):
        if step.trial:
            supposed = position.copy()
            supposed.place(*step.trial.supposed)
            for told in step.trial.steps:
                found = family.techniques[told.technique].find(supposed)
                assert any({*told.placed} <= {*one.placed} for one in found)
                apply(told, supposed)
            assert supposed.fault()

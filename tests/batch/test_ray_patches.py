"""These fail when Ray changes a private part that is replaced, or stops using it."""

import inspect
import pkgutil

import pytest

from sessions.batch import ray_patches

pytest.importorskip("ray")

USES = [
    (ray_patches.QUIET_WORKERS, "ray._private.worker:listen_error_messages", "print_to_stdstream("),
    (ray_patches.STAY_ON_LOOPBACK, "ray._private.services", "ray_constants.ENABLE_RAY_CLUSTER"),
    (ray_patches.NO_API_SERVER, "ray._private.node:Node.start_head_processes", "self.start_api_server("),
]


def test_every_patch_is_covered():
    patches = [each for each in vars(ray_patches).values() if isinstance(each, ray_patches.Patch)]
    assert patches == [patch for patch, _, _ in USES]


@pytest.mark.parametrize(("patch", "user", "use"), USES, ids=[patch.name for patch, _, _ in USES])
def test_ray_still_has_and_uses_what_is_replaced(patch, user, use):
    owner = pkgutil.resolve_name(patch.owner)
    original = getattr(owner, patch.name)
    assert callable(original) == callable(patch.value)
    assert use in inspect.getsource(pkgutil.resolve_name(user))
    with ray_patches.applied(patch):
        assert getattr(owner, patch.name) is patch.value
    assert getattr(owner, patch.name) is original

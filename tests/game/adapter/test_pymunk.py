"""What pymunk changes between versions without an error."""

import pymunk

from orbkeeper.simulation.physics.bodies import read_poses


def test_batch_of_poses_is_x_y_and_angle():
    space, body = pymunk.Space(), pymunk.Body(1, 1)
    body.position, body.angle = (3, 5), 0.25
    space.add(body)
    ids, poses = read_poses(space)
    assert (ids.tolist(), poses.tolist()) == ([body.id], [[3, 5, 0.25]])

import time
from concurrent.futures import BrokenExecutor

from orbkeeper.system.worker import Worker

SEND_PARTIAL_RESULT = """
import os, time
from multiprocessing.connection import Connection

def send_half(self, data):
    os.write(self.fileno(), data[: len(data) // 2])
    marker_path.touch()
    time.sleep(600)

Connection._send = send_half
"""


def test_stopping_a_worker_that_is_sending_its_result_fails_the_job(tmp_path):
    worker = Worker()
    marker_path = tmp_path / "half sent"
    job = worker.submit(exec, SEND_PARTIAL_RESULT, {"marker_path": marker_path})
    while not (marker_path.exists() or job.done()):
        time.sleep(0.01)
    worker.stop()
    assert marker_path.exists()
    # While the job is pending, the pool's manager thread is blocked, and interpreter exit waits for it.
    assert isinstance(job.exception(timeout=10), BrokenExecutor)

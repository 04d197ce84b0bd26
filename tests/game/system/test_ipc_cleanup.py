from orbkeeper.system.ipc import EditorConnection, Status, list_running_games


def test_game_start_removes_stale_ipc_files(tmp_path, user_directories, monkeypatch):
    for pid in (1, 2):
        monkeypatch.setattr("os.getpid", lambda pid=pid: pid)
        (game := EditorConnection(tmp_path)).publish_status(Status(saves="", digests={}))
        game._lock.release()
    assert [path.name for path in user_directories.rglob("*.status")] == ["2.status"]


def test_unreadable_cache_directory_lists_no_games(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / ("x" * 300)))
    assert list_running_games(tmp_path) == {}

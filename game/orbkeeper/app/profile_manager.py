"""Opens profiles, and switches to a test copy while the shipped content is edited."""

from dataclasses import replace

from orbkeeper.persistence.profile import Profile
from orbkeeper.registry import get_mode_progress, has_required_content
from orbkeeper.screens.context import GameContext
from orbkeeper.session.game_session import DEFAULT_NAME, GameSession
from orbkeeper.session.shipped_content import is_edited_shipped_content
from orbkeeper.ui.theme import Icon

TEST_COPY_NOTICE = "The game's own content is edited, so you play a test copy of your profile."
REAL_PROFILE_NOTICE = "The content is as it came, so your own profile is back."


class ProfileManager:
    """Owns `GameContext.session`."""

    def __init__(self, game: GameContext, warnings: list[str]) -> None:
        """Open the last profile. Sessions append their messages for the player to `warnings`."""
        self._game = game
        self._warnings = warnings
        self._is_content_edited = is_edited_shipped_content(game.content.directory, game.content.snapshot)
        profile = game.library.get_last_profile() or game.library.create_profile()
        if not profile.exists and game.library.list_importable_profiles():
            game.notifications.show_notification(
                "Profiles can copy one from another content folder.", Icon.PERSON
            )
        if game.launch.replay:
            game.session = GameSession(
                get_mode_progress(), game.library, profile, self._warnings, is_deferred=True
            )
        else:
            self._open_profile(profile)

    def switch_profile(self, profile: Profile, name: str = DEFAULT_NAME) -> None:
        self._game.session.close()
        self._open_profile(profile, name)
        self._game.toasts.clear()

    def _open_profile(self, profile: Profile, name: str = DEFAULT_NAME) -> None:
        self._game.session = GameSession(
            get_mode_progress(), self._game.library, profile, self._warnings, name
        )
        if self._game.session.is_in_use:
            return
        if self._is_content_edited:
            self._start_test_copy(resume=True)
        self._game.session.apply_content(self._game.content.snapshot, self._game.launch.seed)

    def _start_test_copy(self, *, resume: bool) -> None:
        self._game.session.start_test_copy(resume=resume)
        # Content that has never loaded has its own screen, and nothing can be played under it.
        if has_required_content(self._game.content.snapshot):
            self._game.notifications.dismiss(REAL_PROFILE_NOTICE)
            self._game.notifications.show_notification(TEST_COPY_NOTICE, Icon.PERSON)

    @property
    def is_test_copy_obsolete(self) -> bool:
        return self._game.session.is_test_copy and not self._is_content_edited

    def reopen_profile_if_due(self) -> None:
        """Open the real profile after a replay or a test copy. The caller must replace every screen."""
        if self._game.session.is_deferred:
            self._game.launch = replace(self._game.launch, mode=None, replay=None)
            self.switch_profile(self._game.library.get_last_profile() or self._game.library.create_profile())
        elif self.is_test_copy_obsolete:
            # A run that is abandoned reports its score, which belongs to the test copy.
            for screen in self._game.screens.stack:
                screen.on_exit()
            self.switch_profile(self._game.session.profile)
            self._game.notifications.dismiss(TEST_COPY_NOTICE)
            self._game.notifications.show_notification(REAL_PROFILE_NOTICE, Icon.PERSON)

    def apply_content(self) -> None:
        session = self._game.session
        self._is_content_edited = is_edited_shipped_content(
            self._game.content.directory, self._game.content.snapshot
        )
        if not (session.is_deferred or session.is_in_use):
            if self._is_content_edited and not session.is_test_copy:
                self._start_test_copy(resume=False)
            session.apply_content(self._game.content.snapshot, self._game.launch.seed)

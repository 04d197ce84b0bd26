"""Screens that select, create, rename and delete profiles."""

from collections.abc import Callable
from functools import partial

from orbkeeper.graphics import palette
from orbkeeper.persistence.amounts import format_amount
from orbkeeper.persistence.profile import Profile
from orbkeeper.persistence.save import Save
from orbkeeper.persistence.save_library import read_profile_name
from orbkeeper.persistence.stored_files import UnsupportedVersionError
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.name_entry import NameScreen
from orbkeeper.screens.screen import Screen
from orbkeeper.ui import shop, theme
from orbkeeper.ui.actions import InputEvent
from orbkeeper.ui.menu import Paginator
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon
from orbkeeper.ui.vista import VistaTime, draw_standing_sprite, draw_vista

PAGE_SIZE = 5


def _try_read_save(profile: Profile) -> Save | None:
    try:
        return profile.read().save
    except UnsupportedVersionError, OSError:
        return None


def _draw_list_panel(ui: Overlay, title: str, row_count: int) -> Rect:
    page_buttons_height = 29 if row_count > PAGE_SIZE else 0
    return ui.draw_panel(
        Rect.from_centre(320, 185, 480, 68 + 47 * min(row_count, PAGE_SIZE) + page_buttons_height), title
    )


def _draw_profile_card(
    ui: Overlay,
    game: GameContext,
    rect: Rect,
    name: str,
    save: Save | None,
    index: int,
    is_selected: bool,
) -> None:
    view = Rect(rect.left + 3, rect.top + 2, 64, rect.height - 4)
    ground_y = draw_vista(ui, view, VistaTime(index % len(VistaTime)), index * 70 % 200 - 20)
    pose = theme.HeroPose.CHEER if is_selected else theme.HeroPose.IDLE
    draw_standing_sprite(ui, theme.HERO, view.x, ground_y + 1, game.time * 4 + index, pose)
    content_rect = Rect(view.right + 7, rect.top, rect.width - 98, rect.height)
    ui.draw_text(
        name, content_rect.left, content_rect.y - 9, theme.LABEL, palette.LEMON, width=content_rect.width
    )
    if is_selected:
        ui.draw_icon(Icon.TICK, rect.right - 15, rect.y)
    if save:
        holdings = (
            (shop.MARKS, shop.Mark.DIAMOND, save.diamonds),
            (theme.RELIC, 0, len(save.relics)),
            (shop.ICONS, shop.ShopIcon.TROPHY, len(save.achievements)),
        )
        for cell, (sheet, column, amount) in zip(
            content_rect.split_columns(1.3, 1, 1), holdings, strict=True
        ):
            ui.draw_fitted_sprite(sheet, cell.left + 6, cell.y + 9, 12, column)
            amount_text = format_amount(amount, game.settings.scientific)
            ui.draw_text(amount_text, cell.left + 16, cell.y + 9, theme.SMALL, width=cell.width - 16)


class ProfilesScreen(Screen):
    def __init__(self, game: GameContext) -> None:
        super().__init__(game)
        self._paginator = Paginator()
        self._importable = game.library.list_importable_profiles()
        self._refresh()

    def _refresh(self) -> None:
        self._profiles = [
            (profile, read_profile_name(profile), _try_read_save(profile))
            for profile in self.game.library.list_profiles()
        ]

    def draw(self, ui: Overlay) -> None:
        game = self.game
        bounds = _draw_list_panel(ui, "Profiles", len(self._profiles))
        for row, index in enumerate(self._paginator.paginate(len(self._profiles), PAGE_SIZE)):
            profile, name, save = self._profiles[index]
            is_selected = profile.directory == game.session.profile.directory
            main, side = bounds.get_row(row, 44).split_columns(4, 1)
            side = side.inset(0, 8)
            self.menu.add_row(ui, main, profile.directory.name, partial(self._select_profile, profile))
            is_open = is_selected and not (game.session.read_only_reason or game.session.is_test_copy)
            _draw_profile_card(
                ui, game, main, name, game.session.save if is_open else save, index, is_selected
            )
            if is_open:
                self.menu.add_button(
                    ui,
                    side,
                    "Rename",
                    partial(game.screens.push_screen, NameScreen(game, "Rename", name, self._rename_profile)),
                )
            elif not is_selected:
                confirm_delete = partial(
                    game.screens.push_screen, DeleteScreen(game, name, partial(self._delete_profile, profile))
                )
                self.menu.add_button(
                    ui, side, "Delete", confirm_delete, name=f"Delete {profile.directory.name}"
                )
        self._paginator.add_buttons(ui, self.menu, bounds.get_row(-2, 26).inset(130))
        if self._importable:
            new, others, back = bounds.get_row(-1, 26).split_columns(1, 1, 1, gap=8)
            create_import_screen = partial(ImportProfileScreen, game, self._importable, self._refresh)
            self.menu.add_button(
                ui,
                others,
                "Other folders",
                lambda: game.screens.push_screen(create_import_screen()),
                Icon.SCROLL,
            )
        else:
            new, back = bounds.get_row(-1, 26).inset(50).split_columns(1, 1, gap=8)
        self.menu.add_button(
            ui,
            new,
            "New profile",
            lambda: game.screens.push_screen(NameScreen(game, "Your name", "", self._create_profile)),
            Icon.PERSON,
        )
        self.menu.add_button(ui, back, "Back", self.go_back, Icon.LEFT)

    def handle_event(self, event: InputEvent) -> None:
        self._paginator.handle_event(event)
        super().handle_event(event)

    def _select_profile(self, profile: Profile) -> None:
        session = self.game.session
        is_current = profile.directory == session.profile.directory
        if is_current and not session.read_only_reason:
            # Opening it again would discard progress that a failing disk has not stored yet.
            self.go_back()
        elif not is_current and profile.is_locked_elsewhere():
            self.game.notifications.show_notification("That profile is open in another game.")
        else:
            self.game.navigator.switch_profile(profile)
            self.go_back()

    def _create_profile(self, name: str) -> None:
        self.game.navigator.switch_profile(self.game.library.create_profile(), name)
        self._refresh()

    def _rename_profile(self, name: str) -> None:
        self.game.session.rename(name)
        self._refresh()

    def _delete_profile(self, profile: Profile) -> None:
        try:
            if not self.game.library.discard_profile(profile):
                self.game.notifications.show_notification("That profile is open in another game.")
        except OSError as error:
            self.game.notifications.show_notification(f"That profile cannot be deleted: {error.strerror}.")
        self._refresh()


class ImportProfileScreen(Screen):
    """Lists the profiles of other content directories, for a move that was not detected."""

    def __init__(
        self, game: GameContext, profiles: list[tuple[str, Profile]], on_import: Callable[[], None]
    ) -> None:
        """`profiles` pairs each profile with the name of its content directory."""
        super().__init__(game)
        self._rows = [
            (f"{read_profile_name(profile)}, in {content_name}", profile, _try_read_save(profile))
            for content_name, profile in profiles
        ]
        self._on_import = on_import
        self._paginator = Paginator()

    def draw(self, ui: Overlay) -> None:
        bounds = _draw_list_panel(ui, "Copy a profile here", len(self._rows))
        for row, index in enumerate(self._paginator.paginate(len(self._rows), PAGE_SIZE)):
            title, profile, save = self._rows[index]
            rect = bounds.get_row(row, 44)
            self.menu.add_row(ui, rect, f"Copy {index + 1}", partial(self._import_profile, profile))
            _draw_profile_card(ui, self.game, rect, title, save, index, False)
        self._paginator.add_buttons(ui, self.menu, bounds.get_row(-2, 26).inset(130))
        self.menu.add_button(ui, bounds.get_row(-1, 26).inset(150), "Back", self.go_back, Icon.LEFT)

    def handle_event(self, event: InputEvent) -> None:
        self._paginator.handle_event(event)
        super().handle_event(event)

    def _import_profile(self, profile: Profile) -> None:
        try:
            self.game.navigator.switch_profile(self.game.library.import_profile(profile))
        except OSError as error:
            self.game.notifications.show_notification(
                f"That profile cannot be copied: {error.strerror or 'a file failed'}."
            )
        self._on_import()
        self.go_back()


class DeleteScreen(Screen):
    def __init__(self, game: GameContext, name: str, on_confirm: Callable[[], None]) -> None:
        super().__init__(game)
        self._name = name
        self._on_confirm = on_confirm

    def draw(self, ui: Overlay) -> None:
        bounds = ui.draw_panel(Rect.from_centre(320, 180, 400, 144), "Delete this profile?")
        view = bounds._replace(width=84, height=76)
        draw_standing_sprite(
            ui, theme.HERO, view.x, draw_vista(ui, view, VistaTime.NIGHT, -20), 0, theme.HeroPose.FLINCH
        )
        text_rect = Rect(view.right + 10, bounds.top + 30, bounds.width - 96, 0)
        ui.draw_text(
            self._name, text_rect.left, bounds.top + 16, theme.LABEL, palette.GOLD, width=text_rect.width
        )
        ui.draw_paragraph(
            ui.wrap_text("Its files move to the 'deleted' folder beside your saves.", text_rect.width),
            text_rect,
        )
        keep, delete = bounds.get_row(-1, 26).split_columns(1, 1, gap=8)
        self.menu.add_button(ui, keep, "Keep it", self.go_back, Icon.LEFT)
        self.menu.add_button(ui, delete, "Delete", self._confirm, Icon.CROSS)

    def _confirm(self) -> None:
        self._on_confirm()
        self.go_back()

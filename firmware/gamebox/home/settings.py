"""Where the settings' screens were released."""

from gamebox.settings.lists import LanguageList, SettingsList, save

__all__ = ["LanguageList", "SettingsList", "save"]

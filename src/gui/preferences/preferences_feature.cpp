#include "gui/preferences/preferences_feature.h"

#include <QActionGroup>
#include <QMenu>

#include "gui/preferences/language_dialog.h"
#include "gui/preferences/preferences_dialog.h"
#include "gui/sound/sound_output.h"

namespace vimanam {

template <typename Enum>
void PreferencesFeature::addChoices(QMenu* menu, Enum Preferences::* field,
                                    const QStringList& titles) {
    auto* const group = new QActionGroup(menu);
    for (int index = 0; index < titles.size(); ++index) {
        group->addAction(
            add({.text = titles[index], .checkable = true}, this, [this, field, index] {
                settings_.change([&](Preferences& now) { now.*field = static_cast<Enum>(index); });
            }));
    }
    menu->addActions(group->actions());
    const auto follow = [this, group, field] {
        group->actions().at(static_cast<int>(settings_.preferences().*field))->setChecked(true);
    };
    connect(&settings_, &Settings::changed, this, follow);
    follow();
}

PreferencesFeature::PreferencesFeature(Navigator& navigator, Settings& settings)
    : Feature(navigator), settings_(settings) {
    commands_.speeds = addMenu("speedMenu", tr("&Speed"));
    addChoices(commands_.speeds, &Preferences::speed,
               {tr("&Slow"), tr("&Normal"), tr("&Fast"), tr("&Instant")});
    commands_.themes = addMenu("themeMenu", tr("&Colours"));
    addChoices(commands_.themes, &Preferences::theme,
               {tr("&Cloth"), tr("&Dark"), tr("&Projector")});
    commands_.moveGuides = addSwitch({"moveGuides", tr("&Mark the moves on the board")}, settings,
                                     &Preferences::moveGuides);
    commands_.routeArrows = addSwitch({"routeArrows", tr("Show &arrows on the route")}, settings,
                                      &Preferences::routeArrows);
    commands_.winChances = addSwitch({"winChances", tr("Show the chances to &win")}, settings,
                                     &Preferences::winChances);
    commands_.throwTable = addSwitch({"throwTable", tr("Show the table of t&hrows"), {Qt::Key_T}},
                                     settings, &Preferences::throwTable);
    commands_.sound =
        add({.name = "sound", .text = tr("Play s&ounds"), .keys = {Qt::Key_M}, .checkable = true},
            this, &PreferencesFeature::playSounds);
    commands_.sound->setVisible(SoundOutput::isBuiltIn());
    commands_.largerText =
        addSwitch({"largerText", tr("&Larger text")}, settings, &Preferences::largerText);
    commands_.reducedMotion =
        addSwitch({"reducedMotion", tr("Less mot&ion")}, settings, &Preferences::reducedMotion);
    commands_.automaticThrows =
        addSwitch({"automaticThrows", tr("Throw &for me")}, settings,
                  [](Preferences& now) -> bool& { return now.automation.throws; });
    commands_.automaticMoves =
        addSwitch({"automaticMoves", tr("&Move for me when there is no choice")}, settings,
                  [](Preferences& now) -> bool& { return now.automation.forcedMoves; });
    commands_.language =
        add({"language", tr("Lan&guage…")}, this, &PreferencesFeature::showLanguages);
    commands_.preferences = add({"preferences", tr("&Preferences…"), {Qt::CTRL | Qt::Key_Comma}},
                                this, &PreferencesFeature::showDialog);
    connect(&settings, &Settings::changed, this, &PreferencesFeature::refresh);
}

void PreferencesFeature::refresh() {
    commands_.sound->setChecked(!settings_.preferences().muted);
}

void PreferencesFeature::playSounds(bool on) {
    settings_.change([on](Preferences& now) { now.muted = !on; });
}

void PreferencesFeature::showDialog() {
    navigator().dialogs().dismissAside();
    navigator().dialogs().open<PreferencesDialog>(
        QList<QMenu*>{commands_.speeds, commands_.themes},
        QList<QAction*>{commands_.sound, commands_.largerText, commands_.reducedMotion,
                        commands_.throwTable, commands_.automaticThrows, commands_.automaticMoves});
}

void PreferencesFeature::showLanguages() {
    navigator().dialogs().dismissAside();
    navigator().dialogs().open<LanguageDialog>(settings_);
}

}  // namespace vimanam

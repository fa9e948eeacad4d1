#include <QBoxLayout>
#include <QPushButton>

#include "gui/sound/mute_button.h"
#include "gui/sound/sound_output.h"
#include "gui/sound/sound_track.h"
#include "gui/window/menus.h"
#include "ui_main_window.h"

namespace vimanam {
namespace {

class Switches {
    Q_DECLARE_TR_FUNCTIONS(Switches)

public:
    static void wireSound(const Ui::MainWindowForm& form, Navigator& shell) {
        Settings& settings = shell.model().settings();
        (new SoundTrack(settings, &shell))
            ->follow(shell.model().controller(), shell.gamePage().presenter());
        form.sound->setVisible(SoundOutput::isBuiltIn());
        QObject::connect(form.sound, &QAction::triggered, &shell, [&settings](bool on) {
            settings.change([on](Preferences& now) { now.muted = !on; });
        });
        keepUpdated(shell,
                    [&form, &settings] { form.sound->setChecked(!settings.preferences().muted); });
    }

    /// The two switches that are always one click away.
    static void addCorner(const Ui::MainWindowForm& form, Navigator& shell) {
        auto* const corner = new QWidget(form.menuBar);
        auto* const row = new QHBoxLayout(corner);
        row->setContentsMargins({});
        auto* const throws = new QPushButton(tr("Table of throws"), corner);
        throws->setObjectName("throwTableButton");
        throws->setProperty("role", "bar");
        throws->setCheckable(true);
        throws->setFocusPolicy(Qt::TabFocus);
        QSizePolicy policy = throws->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        throws->setSizePolicy(policy);
        QObject::connect(throws, &QPushButton::clicked, form.throwTable, &QAction::trigger);
        keepUpdated(shell, [throws, &shell] {
            throws->setVisible(shell.isPlaying());
            throws->setChecked(shell.model().preferences().throwTable);
        });
        row->addWidget(throws);
        if (form.sound->isVisible()) {
            row->addWidget(new MuteButton(form.sound, corner));
        }
        form.menuBar->setCornerWidget(corner);
    }
};

}  // namespace

void wireSwitches(const Ui::MainWindowForm& form, Navigator& shell) {
    Switches::wireSound(form, shell);
    Switches::addCorner(form, shell);
}

}  // namespace vimanam

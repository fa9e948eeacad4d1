// Turning challenges on, choosing the deck, and putting up each card.

#include <QFileInfo>
#include <QRandomGenerator>

#include "app/storage/files.h"
#include "app/wording/sentences.h"
#include "gui/classroom/challenge_dialog.h"
#include "gui/classroom/classroom_feature.h"
#include "gui/classroom/teaching_material.h"
#include "gui/navigation/file_chooser.h"
#include "ui_main_window.h"

namespace vimanam {
namespace {

class CardTable : public QObject {
    Q_DECLARE_TR_FUNCTIONS(CardTable)

public:
    CardTable(const Ui::MainWindowForm& form, Navigator& shell)
        : QObject(&shell), form_(form), navigator_(shell), challenger_(shell.model().controller()) {
        connect(form.challenges, &QAction::triggered, this,
                [this](bool on) { on ? deal() : challenger_.stop(); });
        connect(form.standardCards, &QAction::triggered, this, [this] {
            remember({});
            deal();
        });
        connect(form.ownCards, &QAction::triggered, this, [this] {
            chooseFileToOpen(navigator_, tr("Open your own cards"), {tr("Spreadsheets"), "csv"},
                             [this](const QString& path) { load(path); });
        });
        // Queued, so that a dialog is never opened while others are being closed.
        connect(&challenger_, &Challenger::changed, this, &CardTable::follow, Qt::QueuedConnection);
        follow();
    }

private:
    [[nodiscard]] const QString& ownFile() const {
        return navigator_.model().preferences().cardFile;
    }

    void remember(const QString& path) const {
        navigator_.model().settings().change(
            [&](Preferences& preferences) { preferences.cardFile = path; });
    }

    /// Empty, after saying why and then `consequence`, if the file cannot be read.
    [[nodiscard]] std::vector<Card> read(const QString& path, const QString& consequence) const {
        try {
            return cardsFrom(readSpreadsheet(nativePath(path)));
        } catch (const InputError& error) {
            navigator_.showMessage(
                tr("Those cards cannot be read"),
                QStringList{QFileInfo(path).fileName(), errorText(error), consequence}
                    .join("\n\n")
                    .trimmed());
            return {};
        }
    }

    /// The teacher's file is read afresh, so that edits to it count.
    void deal() {
        std::vector<Card> cards;
        if (!ownFile().isEmpty()) {
            cards = read(ownFile(), tr("The standard cards will be used this time."));
        }
        challenger_.start(cards.empty() ? standardCards() : cards,
                          QRandomGenerator::system()->generate64());
    }

    void load(const QString& path) {
        if (const std::vector<Card> cards = read(path, {}); !cards.empty()) {
            remember(path);
            navigator_.showMessage(
                tr("Your cards are ready"),
                filled(tr("The file %1 holds %n card(s). A team draws one before each move.",
                          nullptr, static_cast<int>(cards.size())),
                       {QFileInfo(path).fileName()}));
            deal();
        }
    }

    void follow() {
        form_.challenges->setChecked(challenger_.isOn());
        form_.standardCards->setEnabled(!ownFile().isEmpty());
        const Controller& controller = navigator_.model().controller();
        const bool nothingElseWaits =
            !controller.isHeld(Hold::Covered) && !controller.isHeld(Hold::Paused) &&
            !controller.isHeld(Hold::FileDialog) && !controller.isHeld(Hold::Coach) &&
            !controller.isHeld(Hold::Review);
        if (challenger_.card() != nullptr && controller.phase() == Phase::Held &&
            nothingElseWaits) {
            navigator_.dialogs().open<ChallengeDialog>(challenger_, controller.match());
        }
    }

    const Ui::MainWindowForm& form_;
    Navigator& navigator_;
    Challenger challenger_;
};

}  // namespace

void wireChallenges(const Ui::MainWindowForm& form, Navigator& shell) {
    new CardTable(form, shell);
}

}  // namespace vimanam

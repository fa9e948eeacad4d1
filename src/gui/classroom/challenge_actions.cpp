// Turning challenges on, choosing the deck, and putting up each card.

#include <QFileInfo>
#include <QRandomGenerator>

#include "app/storage/files.h"
#include "app/wording/sentences.h"
#include "gui/classroom/challenge_sheet.h"
#include "gui/classroom/classroom_menu.h"
#include "gui/classroom/shelf.h"
#include "gui/shell/file_chooser.h"
#include "ui_main_window.h"

namespace vimanam {
namespace {

class CardTable : public QObject {
    Q_DECLARE_TR_FUNCTIONS(CardTable)

public:
    CardTable(const Ui::MainWindowForm& form, Shell& shell)
        : QObject(&shell), form_(form), shell_(shell), challenger_(shell.model().controller()) {
        connect(form.challenges, &QAction::triggered, this,
                [this](bool on) { on ? deal() : challenger_.stop(); });
        connect(form.standardCards, &QAction::triggered, this, [this] {
            remember({});
            deal();
        });
        connect(form.ownCards, &QAction::triggered, this, [this] {
            chooseFileToOpen(shell_, tr("Open your own cards"), {tr("Spreadsheets"), "csv"},
                             [this](const QString& path) { load(path); });
        });
        // Queued, so that a sheet is never opened while others are being closed.
        connect(&challenger_, &Challenger::changed, this, &CardTable::follow, Qt::QueuedConnection);
        follow();
    }

private:
    [[nodiscard]] const QString& ownFile() const { return shell_.model().preferences().cardFile; }

    void remember(const QString& path) const {
        shell_.model().settings().change(
            [&](Preferences& preferences) { preferences.cardFile = path; });
    }

    /// Empty, after saying why and then `consequence`, if the file cannot be read.
    [[nodiscard]] std::vector<Card> read(const QString& path, const QString& consequence) const {
        try {
            return cardsFrom(readSpreadsheet(nativePath(path)));
        } catch (const InputError& error) {
            shell_.showMessage(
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
            shell_.showMessage(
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
        const Controller& controller = shell_.model().controller();
        const bool nothingElseWaits =
            !controller.isHeld(Hold::Covered) && !controller.isHeld(Hold::Paused) &&
            !controller.isHeld(Hold::Dialog) && !controller.isHeld(Hold::Coach) &&
            !controller.isHeld(Hold::Review);
        if (challenger_.card() != nullptr && controller.phase() == Phase::Held &&
            nothingElseWaits) {
            shell_.sheets().open<ChallengeSheet>(challenger_, controller.match());
        }
    }

    const Ui::MainWindowForm& form_;
    Shell& shell_;
    Challenger challenger_;
};

}  // namespace

void wireChallenges(const Ui::MainWindowForm& form, Shell& shell) {
    new CardTable(form, shell);
}

}  // namespace vimanam

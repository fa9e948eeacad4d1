#include "gui/classroom/card_dealer.h"

#include <QFileInfo>
#include <QRandomGenerator>

#include "app/storage/files.h"
#include "app/wording/sentences.h"
#include "gui/classroom/challenge_dialog.h"
#include "gui/classroom/teaching_material.h"
#include "gui/navigation/file_chooser.h"

namespace vimanam {

CardDealer::CardDealer(Navigator& navigator, Controller& controller, Settings& settings)
    : navigator_(navigator), controller_(controller), settings_(settings), challenger_(controller) {
    connect(&challenger_, &Challenger::changed, this, &CardDealer::changed);
    // Queued, so that a dialog is never opened while others are being closed.
    connect(&challenger_, &Challenger::changed, this, &CardDealer::showCardIfDue,
            Qt::QueuedConnection);
}

void CardDealer::toggle() {
    isOn() ? challenger_.stop() : deal();
}

void CardDealer::useStandardCards() {
    remember({});
    deal();
}

void CardDealer::chooseOwnCards() {
    chooseFileToOpen(navigator_, tr("Open your own cards"), {tr("Spreadsheets"), "csv"},
                     [this](const QString& path) { load(path); });
}

void CardDealer::remember(const QString& path) {
    settings_.change([&](Preferences& preferences) { preferences.cardFile = path; });
}

std::vector<Card> CardDealer::read(const QString& path, const QString& consequence) const {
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

void CardDealer::deal() {
    std::vector<Card> cards;
    if (const QString& own = settings_.preferences().cardFile; !own.isEmpty()) {
        cards = read(own, tr("The standard cards will be used this time."));
    }
    challenger_.start(cards.empty() ? standardCards() : cards,
                      QRandomGenerator::system()->generate64());
}

void CardDealer::load(const QString& path) {
    if (const std::vector<Card> cards = read(path, {}); !cards.empty()) {
        remember(path);
        navigator_.showMessage(
            tr("Your cards are ready"),
            filled(tr("The file %1 holds %n card(s). A team draws one before each move.", nullptr,
                      static_cast<int>(cards.size())),
                   {QFileInfo(path).fileName()}));
        deal();
    }
}

void CardDealer::showCardIfDue() {
    if (challenger_.card() != nullptr && controller_.phase() == Phase::Held &&
        controller_.isHeldOnlyBy(Hold::Challenge)) {
        navigator_.dialogs().open<ChallengeDialog>(challenger_, controller_.match());
    }
}

}  // namespace vimanam

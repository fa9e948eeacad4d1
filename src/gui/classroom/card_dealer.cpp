#include "gui/classroom/card_dealer.h"

#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QRandomGenerator>

#include <utility>

#include "app/storage/files.h"
#include "app/wording/sentences.h"
#include "classroom/deck_memory.h"
#include "core/setup.h"
#include "core/text.h"
#include "gui/classroom/cards_dialog.h"
#include "gui/classroom/challenge_dialog.h"
#include "gui/dialogs/sheet_dialog.h"
#include "gui/material/teaching_material.h"
#include "gui/navigation/file_chooser.h"

namespace vimanam {

CardDealer::CardDealer(Navigator& navigator, Controller& controller, Settings& settings,
                       CardBox box)
    : navigator_(navigator),
      controller_(controller),
      settings_(settings),
      challenger_(controller),
      box_(std::move(box)) {
    // Queued, since showing the game closes whatever dialog has been opened for it.
    connect(&controller, &Controller::replaced, this, &CardDealer::followGame,
            Qt::QueuedConnection);
    connect(&challenger_, &Challenger::changed, this, &CardDealer::changed);
    // Queued, so that a dialog is never opened while others are being closed.
    connect(&challenger_, &Challenger::changed, this, &CardDealer::showCardIfDue,
            Qt::QueuedConnection);
}

void CardDealer::toggle() {
    isOn() ? challenger_.stop() : deal();
}

bool CardDealer::hasOwnCards() const {
    return !settings_.preferences().cardFile.isEmpty() ||
           !settings_.preferences().pastedCards.isEmpty();
}

void CardDealer::useStandardCards() {
    remember({}, {});
    deal();
}

void CardDealer::chooseOwnCards() {
    chooseFileToOpen(navigator_, tr("Open your own cards"), {tr("Spreadsheets"), "csv"},
                     [this](const QString& path) { openCards(path); });
}

void CardDealer::openCards(const QString& path) {
    const Source source{.file = path};
    if (std::optional<Spreadsheet> sheet = read(source, {})) {
        preview(source, std::move(*sheet));
    }
}

void CardDealer::pasteCards() {
    const QString text = QGuiApplication::clipboard()->text();
    if (text.trimmed().isEmpty()) {
        navigator_.showMessage(tr("There is nothing to paste"),
                               tr("Copy the cards' rows in your spreadsheet, and then try again."));
        return;
    }
    const Source source{.pasted = QString::fromLatin1(text.toUtf8().toBase64())};
    if (std::optional<Spreadsheet> sheet = read(source, {})) {
        preview(source, std::move(*sheet));
    }
}

void CardDealer::remember(const Source& source, const std::string& marks) {
    settings_.change([&](Preferences& preferences) {
        preferences.cardFile = source.file;
        preferences.pastedCards = source.pasted;
        preferences.cardMarks = QString::fromStdString(marks);
    });
}

std::optional<Spreadsheet> CardDealer::read(const Source& source,
                                            const QString& consequence) const {
    try {
        return cardSheet(source.file, source.pasted);
    } catch (const InputError& error) {
        navigator_.showMessage(
            tr("Those cards cannot be read"),
            QStringList{QFileInfo(source.file).fileName(), errorText(error), consequence}
                .join("\n\n")
                .trimmed());
        return std::nullopt;
    }
}

SheetDialog& CardDealer::preview(const Source& source, Spreadsheet sheet) {
    const auto describe = [](const Spreadsheet& cells, const Marks& marks) {
        return SheetDialog::Outcome{deckText(cardsFrom(cells, marks)), {}};
    };
    const auto take = [this, source](const Spreadsheet& cells, const Marks& marks) {
        start(cardsFrom(cells, marks));
        remember(source, deckMemory(cells, marks));
        if (!navigator_.isAtGame()) {
            navigator_.showMessage(tr("Your cards are ready"),
                                   tr("Start a game, and a card will come up before each move."));
        }
    };
    return *navigator_.dialogs().open<SheetDialog>(
        std::move(sheet), SheetDialog::Purpose{SheetKind::Cards, tr("Are these your cards?"),
                                               tr("Use these cards"), describe, take});
}

QString CardDealer::deckText(const std::vector<Card>& cards) {
    const auto shown = [](const std::string& text) {
        constexpr std::size_t longestShown = 120;
        const std::string start(firstCharacters(text, longestShown));
        return QString::fromStdString(start == text ? text : start + "…");
    };
    const Card& first = cards.front();
    return filled(tr("This gives %n card(s). The first says: %1", nullptr,
                     static_cast<int>(cards.size())),
                  {shown(first.text)}) +
           '\n' +
           (first.answer.empty() ? tr("It has no answer.")
                                 : filled(tr("Its answer is: %1"), {shown(first.answer)}));
}

void CardDealer::deal() {
    const Preferences& now = settings_.preferences();
    const Source source{now.cardFile, now.pastedCards};
    std::optional<Spreadsheet> sheet =
        hasOwnCards() ? read(source, tr("The standard cards will be used this time."))
                      : std::nullopt;
    if (!sheet) {
        start(standardCards());
        return;
    }
    const std::optional<Choices> choices = recalledChoices(*sheet, now.cardMarks.toStdString());
    if (const std::optional<std::vector<Card>> cards =
            choices ? settledCards(*sheet, *choices) : std::nullopt) {
        start(*cards);
        return;
    }
    preview(source, std::move(*sheet)).sheet().setChoices(choices.value_or(Choices{}));
    emit changed();
}

void CardDealer::start(const std::vector<Card>& deck) {
    try {
        std::vector<Card> cards = box_.read().appliedTo(deck);
        if (cards.empty()) {
            challenger_.stop();
            navigator_.showMessage(
                tr("There are no cards to deal"),
                tr("Every card is skipped. Tick some under “Read and write cards”."));
        } else {
            challenger_.start(std::move(cards), QRandomGenerator::system()->generate64());
        }
    } catch (const InputError& error) {
        explainBox(error);
        challenger_.start(deck, QRandomGenerator::system()->generate64());
    }
}

void CardDealer::explainBox(const InputError& error) const {
    navigator_.showMessage(tr("Those cards cannot be read"),
                           QDir::toNativeSeparators(box_.path()) + "\n\n" + errorText(error));
}

void CardDealer::showCards() {
    navigator_.dialogs().dismissAll();
    try {
        const std::vector<Card> deck = deckInUse(settings_.preferences());
        auto* const dialog = navigator_.dialogs().open<CardsDialog>(navigator_, box_, deck);
        connect(dialog, &CardsDialog::edited, this, [this, deck] {
            if (isOn()) {
                start(deck);
            }
        });
        connect(dialog, &CardsDialog::fileWanted, this, [this, dialog] {
            dialog->dismiss();
            chooseOwnCards();
        });
    } catch (const InputError& error) {
        explainBox(error);
    }
}

void CardDealer::followGame() {
    const std::optional<FloorPlay> floor =
        controller_.hasGame() ? controller_.match().setup().floor : std::nullopt;
    if (std::exchange(wasOnFloor_, floor.has_value()) || floor) {
        floor && floor->movesPerCard > 0 ? deal() : challenger_.stop();
    }
}

void CardDealer::showCardIfDue() {
    if (challenger_.card() != nullptr && controller_.phase() == Phase::Held &&
        controller_.isHeldOnlyBy(Hold::Challenge)) {
        navigator_.dialogs().open<ChallengeDialog>(challenger_, controller_);
    }
}

}  // namespace vimanam

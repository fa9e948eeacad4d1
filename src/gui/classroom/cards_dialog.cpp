#include "gui/classroom/cards_dialog.h"

#include <QByteArray>
#include <QListWidget>
#include <QListWidgetItem>
#include <QPointer>
#include <QPushButton>
#include <QSignalBlocker>

#include <algorithm>
#include <string>
#include <utility>

#include "app/learn/lesson.h"
#include "app/storage/files.h"
#include "gui/classroom/card_dialog.h"
#include "gui/dialogs/message_dialog.h"
#include "gui/theme/look.h"
#include "gui/widgets/tick_list.h"
#include "ui_cards_dialog.h"

namespace vimanam {

CardsDialog::CardsDialog(Navigator& navigator, CardBox box, std::vector<Card> deck, QWidget* parent)
    : Dialog(parent),
      navigator_(navigator),
      box_(std::move(box)),
      deck_(std::move(deck)),
      edits_(box_.read()),
      ui_(std::make_unique<Ui::CardsDialogForm>()) {
    ui_->setupUi(this);
    finishSetup(800, {.title = ui_->title, .accept = ui_->accept});
    setFocusProxy(ui_->cards);
    connect(ui_->cards, &QListWidget::currentRowChanged, this, &CardsDialog::showCard);
    connect(ui_->cards, &QListWidget::itemChanged, this, &CardsDialog::tick);
    connect(ui_->write, &QPushButton::clicked, this, [this] { write(std::nullopt); });
    connect(ui_->edit, &QPushButton::clicked, this,
            [this] { write(cardAt(ui_->cards->currentRow())); });
    connect(ui_->remove, &QPushButton::clicked, this, &CardsDialog::remove);
    connect(ui_->openFile, &QPushButton::clicked, this, &CardsDialog::fileWanted);
    connect(ui_->saveFile, &QPushButton::clicked, this, &CardsDialog::saveAsFile);
    list(0);
}

CardsDialog::~CardsDialog() = default;

QSize CardsDialog::wantedSize() const {
    return {Look::of(this).scaled(800), Look::of(this).scaled(660)};
}

const Card& CardsDialog::cardAt(int row) const {
    return isWritten(row) ? edits_.written[row] : deck_.at(row - edits_.written.size());
}

bool CardsDialog::change(const std::function<void(CardEdits&)>& edit) {
    if (const std::optional<QString> failure = box_.change(edit)) {
        navigator_.showMessage(tr("The cards were not saved"), *failure);
        return false;
    }
    edit(edits_);
    emit edited();
    return true;
}

void CardsDialog::list(int row) {
    const QSignalBlocker quiet(ui_->cards);
    ui_->cards->clear();
    for (int each = 0; each < std::ssize(edits_.written) + std::ssize(deck_); ++each) {
        addTickRow(*ui_->cards, lessonWords(cardAt(each).text),
                   !edits_.skipped.contains(cardAt(each).text));
    }
    ui_->cards->setCurrentRow(std::min(row, ui_->cards->count() - 1));
    showCard();
}

void CardsDialog::showCard() {
    const int row = std::max(0, ui_->cards->currentRow());
    ui_->card->ask(lessonWords(cardAt(row).text), lessonWords(cardAt(row).answer));
    ui_->card->setAnswerShown(true);
    ui_->remove->setEnabled(isWritten(row));
}

void CardsDialog::tick(const QListWidgetItem* item) {
    const int row = ui_->cards->row(item);
    const std::string text = cardAt(row).text;
    const bool skips = item->checkState() != Qt::Checked;
    change([&](CardEdits& edits) {
        edits.skipped.erase(text);
        if (skips) {
            edits.skipped.insert(text);
        }
    });
    // Cards with the same words go together, and a change that was not saved is taken back.
    const QSignalBlocker quiet(ui_->cards);
    for (int each = 0; each < ui_->cards->count(); ++each) {
        ui_->cards->item(each)->setCheckState(
            edits_.skipped.contains(cardAt(each).text) ? Qt::Unchecked : Qt::Checked);
    }
}

void CardsDialog::write(const std::optional<Card>& earlier) {
    navigator_.dialogs().open<CardDialog>(
        earlier.value_or(Card{}), [this, earlier](const Card& card) {
            const bool isSaved =
                card == earlier || change([&](CardEdits& edits) { edits.replace(earlier, card); });
            if (isSaved) {
                list(card == earlier ? ui_->cards->currentRow() : 0);
            }
            return isSaved;
        });
}

void CardsDialog::remove() {
    const int row = ui_->cards->currentRow();
    navigator_.dialogs().open<MessageDialog>(MessageDialog::Content{
        tr("Delete this card for good?"), ui_->cards->item(row)->text(), tr("Delete"),
        [this, row, card = cardAt(row)] {
            change([&card](CardEdits& edits) { std::erase(edits.written, card); });
            list(row);
        }});
}

void CardsDialog::saveAsFile() {
    std::vector<Card> cards = edits_.appliedTo(deck_);
    for (Card& card : cards) {
        card.text = lessonWords(card.text).toStdString();
        card.answer = lessonWords(card.answer).toStdString();
    }
    chooseFileToSave(navigator_, tr("Save the ticked cards"),
                     {{tr("Spreadsheets"), "csv"},
                      tr("Cards"),
                      [bytes = QByteArray::fromStdString(cardsCsv(cards))](const QString& path) {
                          return writeAtomically(path, bytes);
                      },
                      [status = QPointer(ui_->status)](const QString& news) {
                          if (status) {
                              status->setText(news);
                          }
                      }});
}

}  // namespace vimanam

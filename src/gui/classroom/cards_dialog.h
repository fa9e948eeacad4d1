#pragma once

#include <QSize>
#include <QWidget>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "app/classroom/card_box.h"
#include "classroom/card_edits.h"
#include "classroom/cards.h"
#include "gui/dialogs/dialog.h"
#include "gui/navigation/file_chooser.h"
#include "gui/navigation/navigator.h"
class QListWidgetItem;

namespace Ui {
class CardsDialogForm;
}

namespace vimanam {

/// Lets a teacher read every card with its answer, skip some, and write or change others.
class CardsDialog : public Dialog {
    Q_OBJECT

public:
    /// Throws InputError if the box cannot be read.
    CardsDialog(Navigator& navigator, CardBox box, std::vector<Card> deck, QWidget* parent);
    ~CardsDialog() override;

    [[nodiscard]] QSize wantedSize() const override;

signals:
    void edited();
    void fileWanted();

private:
    /// The written cards come first.
    [[nodiscard]] const Card& cardAt(int row) const;
    [[nodiscard]] bool isWritten(int row) const {
        return row >= 0 && row < std::ssize(edits_.written);
    }
    /// Says why if it cannot be saved, and returns whether it was.
    bool change(const std::function<void(CardEdits&)>& edit);
    void list(int row);
    void showCard();
    void tick(const QListWidgetItem* item);
    void write(const std::optional<Card>& earlier);
    void remove();
    void saveAsFile();

    Navigator& navigator_;
    CardBox box_;
    std::vector<Card> deck_;
    CardEdits edits_;
    std::unique_ptr<Ui::CardsDialogForm> ui_;
};

}  // namespace vimanam

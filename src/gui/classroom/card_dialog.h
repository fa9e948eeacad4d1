#pragma once

#include <QWidget>

#include <functional>
#include <memory>

#include "classroom/cards.h"
#include "gui/dialogs/dialog.h"
namespace Ui {
class CardDialogForm;
}

namespace vimanam {

/// The fields of one card.
class CardDialog : public Dialog {
    Q_OBJECT

public:
    /// It stays open unless `keep` says that the card is saved.
    CardDialog(const Card& card, std::function<bool(const Card&)> keep, QWidget* parent);
    ~CardDialog() override;

protected:
    void accept() override;

private:
    std::function<bool(const Card&)> keep_;
    std::unique_ptr<Ui::CardDialogForm> ui_;
};

}  // namespace vimanam

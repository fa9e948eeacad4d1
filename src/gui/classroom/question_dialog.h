#pragma once

#include <QWidget>

#include <functional>
#include <memory>
#include <string>

#include "classroom/prepared.h"
#include "gui/dialogs/dialog.h"
namespace Ui {
class QuestionDialogForm;
}

namespace vimanam {

/// The words of a teacher's own position.
class QuestionDialog : public Dialog {
    Q_OBJECT

public:
    /// The `risk` is offered as a draft of the answer. It stays open unless `keep` says that it is
    /// saved.
    QuestionDialog(PreparedPosition position, const std::string& risk,
                   std::function<bool(const PreparedPosition&)> keep, QWidget* parent);
    ~QuestionDialog() override;

protected:
    void accept() override;

private:
    PreparedPosition position_;
    std::function<bool(const PreparedPosition&)> keep_;
    std::unique_ptr<Ui::QuestionDialogForm> ui_;
};

}  // namespace vimanam

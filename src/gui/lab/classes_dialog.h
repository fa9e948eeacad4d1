#pragma once

#include <memory>

#include "app/lab/class_book.h"
#include "gui/dialogs/dialog.h"

namespace Ui {
class ClassesDialogForm;
}

namespace vimanam {

/// Names the class in hand and its children, and offers the next class and the saved ones.
class ClassesDialog : public Dialog {
    Q_OBJECT

public:
    ClassesDialog(ClassBook& book, QWidget* parent);
    ~ClassesDialog() override;

    void listSaved();

signals:
    void nextWanted();
    void chosen(const QString& path);
    void deletionWanted(const QString& path, const QString& title);

private:
    void showClass();
    void showPairs();

    void openChosen();

    ClassBook& book_;
    std::unique_ptr<Ui::ClassesDialogForm> ui_;
};

}  // namespace vimanam

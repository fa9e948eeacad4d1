#pragma once

#include <memory>

#include "app/lab/class_book.h"
#include "gui/lab/lab_step.h"

namespace Ui {
class LabCompareForm;
}

namespace vimanam {

/// Compares kinds of dice, with a slider that bends the shells.
class CompareStep : public LabStep {
    Q_OBJECT

public:
    CompareStep(const ClassBook& book, QWidget* parent);
    ~CompareStep() override;

    [[nodiscard]] QString name() const override { return tr("Compare and bend"); }
    [[nodiscard]] QString question() const override { return tr("What if the dice change?"); }
    [[nodiscard]] QString caption() const override;
    [[nodiscard]] const Figure& figure() const override;
    bool advance() override { return reveal(true); }
    bool retreat() override { return reveal(false); }

private:
    /// Returns whether that is a change.
    bool reveal(bool revealed);
    void refresh();

    const ClassBook& book_;
    std::unique_ptr<Ui::LabCompareForm> ui_;
    bool revealed_ = false;
};

}  // namespace vimanam

#pragma once

#include <memory>

#include "app/lab/class_book.h"
#include "gui/lab/lab_step.h"

namespace Ui {
class LabWaysForm;
}

namespace vimanam {

/// Reveals every pattern of the shells, a column at a time.
class WaysStep : public LabStep {
    Q_OBJECT

public:
    WaysStep(const ClassBook& book, QWidget* parent);
    ~WaysStep() override;

    [[nodiscard]] QString name() const override;
    [[nodiscard]] QString question() const override { return tr("How many ways are there?"); }
    [[nodiscard]] QString caption() const override;
    [[nodiscard]] const Figure& figure() const override;
    bool advance() override { return reveal(revealed_ + 1); }
    bool retreat() override { return reveal(revealed_ - 1); }

private:
    /// Returns whether that is a change.
    bool reveal(int columns);
    [[nodiscard]] QString captionText() const;
    void refresh();

    std::unique_ptr<Ui::LabWaysForm> ui_;
    int shells_;
    int revealed_ = 0;
};

}  // namespace vimanam

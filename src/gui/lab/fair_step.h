#pragma once

#include <memory>

#include "app/lab/class_book.h"
#include "gui/lab/lab_step.h"

namespace Ui {
class LabFairForm;
}

namespace vimanam {

/// Estimates how often the class's own shells land mouth up.
class FairStep : public LabStep {
    Q_OBJECT

public:
    FairStep(const ClassBook& book, QWidget* parent);
    ~FairStep() override;

    [[nodiscard]] QString name() const override { return tr("Are they fair?"); }
    [[nodiscard]] QString question() const override { return tr("Are our shells fair?"); }
    [[nodiscard]] QString caption() const override;
    [[nodiscard]] const Figure& figure() const override;
    bool advance() override { return reveal(true); }
    bool retreat() override { return reveal(false); }

signals:
    void gameWanted();

private:
    /// Returns whether that is a change.
    bool reveal(bool revealed);
    void refresh();

    const ClassBook& book_;
    std::unique_ptr<Ui::LabFairForm> ui_;
    bool revealed_ = false;
};

}  // namespace vimanam

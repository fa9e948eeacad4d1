#pragma once

#include <QTimer>

#include <memory>

#include "app/lab/class_book.h"
#include "app/storage/settings.h"
#include "gui/lab/lab_step.h"

namespace Ui {
class LabComputerForm;
}

namespace vimanam {

/// Throws fair shells by the handful or by the million. It cannot change the class.
class ComputerStep : public LabStep {
    Q_OBJECT

public:
    ComputerStep(const ClassBook& book, const Settings& settings, QWidget* parent);
    ~ComputerStep() override;

    [[nodiscard]] QString name() const override { return tr("Computer throws"); }
    [[nodiscard]] QString question() const override { return tr("What if we throw far more?"); }
    [[nodiscard]] QString caption() const override;
    [[nodiscard]] const Figure& figure() const override;
    /// Throws until there are as many in all as the next button says.
    bool advance() override;

private:
    void startAgain();
    void throwMore(int count);
    void throwSome();
    void refresh();

    const ClassBook& book_;
    const Settings& settings_;
    std::unique_ptr<Ui::LabComputerForm> ui_;
    Simulation simulation_;
    /// The throws in all once those that were asked for are made.
    int target_ = 0;
    int framesLeft_ = 0;
    QTimer frames_;
};

}  // namespace vimanam

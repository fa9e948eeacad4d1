#pragma once

#include <memory>
#include <vector>

#include "app/lab/class_book.h"
#include "gui/lab/lab_step.h"

class QLineEdit;

namespace Ui {
class LabPredictForm;
}

namespace vimanam {

/// Counts the hands that go up for each throw.
class PredictStep : public LabStep {
    Q_OBJECT

public:
    PredictStep(ClassBook& book, QWidget* parent);
    ~PredictStep() override;

    [[nodiscard]] QString name() const override { return tr("Predict"); }
    [[nodiscard]] QString question() const override { return tr("Which throw is commonest?"); }
    [[nodiscard]] QString caption() const override;
    [[nodiscard]] const Figure& figure() const override;

private:
    void addCounter(int marks);
    void setVotes(int marks, int votes);
    void refresh();

    ClassBook& book_;
    std::unique_ptr<Ui::LabPredictForm> ui_;
    /// For as many shells as a class can have. Those beyond this class's are hidden.
    std::vector<QLineEdit*> counts_;
};

}  // namespace vimanam

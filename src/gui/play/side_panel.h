#pragma once

#include <QFrame>

#include <memory>
#include <optional>

#include "app/app_model.h"
#include "app/log_model.h"
#include "gui/play/prompt.h"

class QAbstractButton;

namespace Ui {
class SidePanelForm;
}

namespace vimanam {

class ChoiceList;
class DiceMat;

/// The seats, the log, the dice and what to do next. It follows what has been shown.
class SidePanel : public QFrame {
    Q_OBJECT

public:
    SidePanel(AppModel& model, QWidget* parent);
    ~SidePanel() override;

    void setPrompt(Prompt prompt);
    /// Does what the big button does, if anything.
    void pressPrimary() const;

    [[nodiscard]] ChoiceList& choices() const;
    [[nodiscard]] DiceMat& mat() const;

signals:
    void playersWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void refreshSeats();
    void browseRow(const QModelIndex& row);

    AppModel& model_;
    std::unique_ptr<Ui::SidePanelForm> ui_;
    LogModel log_;
    std::function<void()> primary_;
};

}  // namespace vimanam

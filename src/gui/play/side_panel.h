#pragma once

#include <QEvent>
#include <QFrame>

#include <memory>
#include <optional>

#include "app/app_model.h"
#include "app/log_model.h"
#include "gui/play/play_commands.h"
#include "gui/play/prompt.h"

namespace Ui {
class SidePanelForm;
}

namespace vimanam {

class DiceMat;

/// The seats, the log, the dice and what to do next. It follows what has been shown.
class SidePanel : public QFrame {
    Q_OBJECT

public:
    SidePanel(AppModel& model, const PlayCommands& commands, QWidget* parent);
    ~SidePanel() override;

    void setPrompt(const Prompt& prompt);
    /// While the widget is shown, it takes the room of the log and then of whatever is least
    /// needed.
    void addAside(QWidget* widget);

    [[nodiscard]] ChoiceList& choices() const;
    [[nodiscard]] DiceMat& mat() const;
    [[nodiscard]] const QWidget* undoButton() const;

signals:
    void primaryPressed();

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;

private:
    void refresh();
    void makeRoom();
    void refreshSeats();
    void browseRow(const QModelIndex& row);

    AppModel& model_;
    std::unique_ptr<Ui::SidePanelForm> ui_;
    LogModel log_;
    Prompt prompt_;
};

}  // namespace vimanam

#pragma once

#include <QMainWindow>

#include <memory>

#include "gui/navigation/navigator.h"

namespace Ui {
class MainWindowForm;
}

namespace vimanam {

class Look;

/// The one window. It only wires the look, the shell and the menus together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The model must outlive it.
    explicit MainWindow(AppModel& model);
    ~MainWindow() override;

    [[nodiscard]] Navigator& navigator() const { return *navigator_; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void restyle();

    AppModel& model_;
    Look* look_;
    std::unique_ptr<Ui::MainWindowForm> ui_;
    std::unique_ptr<Navigator> navigator_;
};

}  // namespace vimanam

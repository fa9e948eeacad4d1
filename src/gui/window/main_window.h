#pragma once

#include <memory>

#include "gui/theme/themed_window.h"

class QAction;

namespace Ui {
class MainWindowForm;
}

namespace vimanam {

class AppModel;
class KeyRouter;
class Navigator;
struct Features;

/// The one window. It makes the features, and lays their commands out in its menus and bars.
class MainWindow : public ThemedWindow {
    Q_OBJECT

public:
    /// The model must outlive it.
    explicit MainWindow(AppModel& model);
    ~MainWindow() override;

    [[nodiscard]] AppModel& model() const { return model_; }
    [[nodiscard]] Navigator& navigator() const { return *navigator_; }
    [[nodiscard]] Features& features() const { return *features_; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void layOutMenus();
    void layOutBars();
    void toggleFullScreen();
    void restyle();
    void askBeforeLosingWork();

    AppModel& model_;
    QAction* quit_;
    QAction* fullScreen_;
    std::unique_ptr<Ui::MainWindowForm> ui_;
    std::unique_ptr<Navigator> navigator_;
    std::unique_ptr<Features> features_;
    std::unique_ptr<KeyRouter> keys_;
    bool mayLoseWork_ = false;
};

}  // namespace vimanam

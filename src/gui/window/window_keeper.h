#pragma once

#include <QObject>
#include <QString>

#include <memory>

#include "app/app_model.h"
#include "gui/window/main_window.h"

namespace vimanam {

/// Owns the main window, and makes it afresh when the language changes. The model is left alone, so
/// the game and the class in hand stay as they are.
class WindowKeeper : public QObject {
    Q_OBJECT

public:
    /// The window is not shown yet. The model must outlive it.
    explicit WindowKeeper(AppModel& model);
    ~WindowKeeper() override;

    [[nodiscard]] MainWindow& window() const { return *window_; }

private:
    void build();
    void followLanguage();

    AppModel& model_;
    QString language_;
    std::unique_ptr<MainWindow> window_;
};

}  // namespace vimanam

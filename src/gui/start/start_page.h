#pragma once

#include <QPixmap>
#include <QWidget>

#include <memory>

#include "app/app_model.h"

namespace Ui {
class StartPageForm;
}

namespace vimanam {

/// The first screen: a few ways to a board in one click each, on a cloth.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(AppModel& model, QWidget* parent);
    ~StartPage() override;

    /// Looks again for the game to continue and the last choices.
    void refresh();

signals:
    /// The path of a stored game, or none for the game in hand.
    void resumeWanted(const QString& path);
    void lessonWanted();
    void newGameWanted();
    void pastGamesWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void restyle();

    AppModel& model_;
    std::unique_ptr<Ui::StartPageForm> ui_;
    QString unfinished_;
    QPixmap cloth_;
};

}  // namespace vimanam

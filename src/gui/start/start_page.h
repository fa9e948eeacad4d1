#pragma once

#include <QPixmap>

#include <memory>

#include "app/app_model.h"
#include "gui/navigation/page.h"

class QAbstractButton;

namespace Ui {
class StartPageForm;
}

namespace vimanam {

/// The first screen: a few ways to a board in one click each, on a cloth.
class StartPage : public Page {
    Q_OBJECT

public:
    StartPage(AppModel& model, QWidget* parent);
    ~StartPage() override;

    /// Looks again for the game to continue and the last choices.
    void comeIntoSight() override;

signals:
    /// The path of a stored game, or none for the game in hand.
    void resumeWanted(const QString& path);
    void lessonWanted();
    void practiceWanted();
    void usualGameWanted();
    void newGameWanted();
    void pastGamesWanted();
    void classroomWanted();
    void languageWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void restyle();

    AppModel& model_;
    std::unique_ptr<Ui::StartPageForm> ui_;
    QString unfinished_;
    QAbstractButton* language_;
    QPixmap cloth_;
};

}  // namespace vimanam

#pragma once

#include <memory>

#include "app/app_model.h"
#include "app/storage/past_games_model.h"
#include "gui/dialogs/dialog_host.h"

namespace Ui {
class PastGamesDialogForm;
}

namespace vimanam {

/// Every stored game with a picture of its board, to open or to delete.
class PastGamesDialog : public Dialog {
    Q_OBJECT

public:
    PastGamesDialog(AppModel& model, DialogHost* host);
    ~PastGamesDialog() override;

    [[nodiscard]] QSize wantedSize() const override;

signals:
    void chosen(const QString& path);

protected:
    void accept() override;

private:
    void askToRemove();
    void remove(int row);
    void refresh();

    AppModel& model_;
    DialogHost& host_;
    std::unique_ptr<Ui::PastGamesDialogForm> ui_;
    PastGamesModel games_;
};

}  // namespace vimanam

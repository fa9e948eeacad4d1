#include "gui/navigation/save_notices.h"

#include <QCoreApplication>

#include "app/wording/sentences.h"
#include "gui/widgets/notice_bar.h"

namespace vimanam {
namespace {

class SaveNotices {
    Q_DECLARE_TR_FUNCTIONS(SaveNotices)
};

}  // namespace

void reportSavingIn(NoticeBar& notices, const Saver& saver, Work work) {
    const auto follow = [&notices, &saver] {
        if (saver.trouble().isEmpty()) {
            notices.withdraw(NoticeBar::Topic::SaveFailed);
            return;
        }
        notices.withdraw(NoticeBar::Topic::Saved);
        notices.post(NoticeBar::Topic::SaveFailed,
                     {sentences({saver.trouble(), SaveNotices::tr("We will keep trying."),
                                 savingAdvice(saver)})});
    };
    QObject::connect(&saver, &Saver::troubleChanged, &notices, follow);
    follow();
    QObject::connect(&saver, &Saver::copied, &notices, [&notices, work](Work copied) {
        if (copied == work) {
            notices.post(
                NoticeBar::Topic::Opened,
                {work == Work::Game
                     ? SaveNotices::tr("This game is open in another window or on another "
                                       "computer, so you are playing in a copy.")
                     : SaveNotices::tr("This class is open in another window or on another "
                                       "computer, so your changes go into a copy.")});
        }
    });
}

QString savingAdvice(const Saver& saver) {
    return sentences({saver.unsaved(Work::Game) > 0
                          ? SaveNotices::tr("“Save as” can put a game on another drive.")
                          : QString(),
                      saver.unsaved(Work::Class) > 0
                          ? SaveNotices::tr("“Export” can put the tallies on another drive.")
                          : QString()});
}

}  // namespace vimanam

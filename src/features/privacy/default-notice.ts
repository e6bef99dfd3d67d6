/** Shown until an admin writes their own. It describes what the code does: change it when that changes. */
export const DEFAULT_NOTICE = `An account here shows that you are likely a Muslim. Uganda’s Data Protection and Privacy Act, 2019 treats religion as special personal data, so we keep only what we need, with your agreement, and we never sell it.

# What we keep, and why
Your name, email, phone number and any photo, to give you an account and to reach you.
If you or a class list give them: brother or sister, college, course, year of finishing, hall and student number, for our register. Only you and the officers who keep it see these. The voters’ roll shows your name, course, college and year.
Your orders and delivery address, to deliver them and to keep the books.
What you pay or give: the amount, the day, the fund, the name and phone number that it came from and any reason that you typed, to keep the association’s accounts and give you receipts. Also each “I have paid” that you send, and whether your dues were waived. The treasurer reads the association’s own mobile money messages for this, never yours.
Your messages, event replies, attendance and quiz results, to answer you and to run those activities. A reply includes how many guests you bring, and your ticket or your turn on a waiting list. A ticket’s QR code holds your name, and anyone who scans it can read that.
Which circles you are in or asked to join, to keep their things to them.
Your bookmarks, place and reading plan in the Quran, so that they reach your other phone. No screen shows these to an admin.
Which notifications you chose on each phone, any pause, and the town that reminders follow. No screen shows these to an admin.
When you first signed in, and when you agreed to this notice.
For five days, in the server’s log: the internet address of some requests, and what admins searched for.

# Who sees it
The committee’s admins see all of it, apart from what is kept to a circle. Other officers see what their post needs, until their term ends. Those who keep the register see your details and contacts, and those who run events or quizzes can look up your name and phone number, with your attendance, what is due on your ticket, or your results. Those who answer messages see yours, and shopkeepers see orders only.
A member who keeps an event’s door can look up any name on the register, and sees who has a ticket, what is still to pay and who is in. We keep when you came in, with how many guests and what cash, and the name of a visitor who gives one.
The treasurer sees everyone’s name and phone number, what each gave, and who has paid dues or had them waived. Officers who confirm expenses and counted cash see the name on each of those. Other members see only each fund’s totals.
Other members see your name if you hold a post, your first name on a quiz leaderboard if you choose so, and photos of you in the gallery, which you can ask us to remove. Visitors see only how many members we have, and the notices and appeals that we put on the mosque’s wall screen.
Profile and gallery photos need a sign-in. Pictures of events, products and supporters, and PDFs, open for anyone who is given their exact address, unless they are kept to a circle.

# Other companies
The company that hosts our server stores the data and its backups, and our mail provider carries our emails. Either may be outside Uganda. Google learns that you use this app if you sign in with it. Your browser’s maker carries notifications, and cannot read them. Islamic Network sees your internet address if you play a recitation. There are no adverts or trackers.

# On your phone
The app keeps a copy of your own records so that it works without a network. Signing out removes it. Your adhkar and tasbih counts, and your position if you use it for prayer times, never leave your phone. If you register at our desk, that officer’s phone keeps what you gave for up to 30 days after sending it. The phones of the treasurer and the admins keep the book, with payers’ names and numbers and a list of everyone’s name and number, until they sign out or their duty ends. A doorkeeper’s phone keeps names and tickets, and no phone numbers or emails, until the app is next open after the event.

# Your choices
On your profile you can correct your details, download your data and delete your account, which also withdraws your agreement. Your orders and payments then stay as amounts, without your details. Your name stays in the admins’ record of their own actions, if one concerned you, with your email if you were an officer. Your data stays in a backup until that backup is deleted.
If you are on the register with no account, the committee will show, correct or delete your entry for you.
Ask the committee about anything here. You can also complain to Uganda’s Personal Data Protection Office.`;

/** Shown under every notice, an admin's own too: they must not be able to leave out what they can do. */
export const CIRCLES_NOTICE = `# Circles, and where their privacy ends
What is kept to a circle reaches only its members. Admins and officers outside it do not get it. Only a circle’s lead has the list of its members and requests, though its own organisers see who replies to its events. A message to a lead is shown to that person alone, and not to the next lead.
An admin can still get in. They can appoint themselves as lead, give themselves a post on the committee, or reset the password, change the email or merge the account of a lead or a member. Each of these is recorded. For the sisters’ and brothers’ circles the lead is also told, in the app, by notification and by email. The lead is told too if an officer does this to someone who has written to the lead, or asks to join.
Whoever runs the server, or has its dashboard or a backup, can read everything, and nobody is told.
When you leave a circle, its things leave your phone the next time that it is online. We cannot take back what someone has copied.`;

// A command that runs the minute's job at each instant given, and prints how many milliseconds each run took.
$app.rootCmd.addCommand(
  new Command({
    use: 'remind',
    run(_command, instants) {
      const { queueReminders } = require(`${__hooks}/../../../pb_hooks/bundle/reminders.js`);
      const took = Array.from(instants, (instant) => {
        const began = Date.now();
        queueReminders($app, Number(instant));
        return Date.now() - began;
      });
      console.log(JSON.stringify(took));
    },
  }),
);

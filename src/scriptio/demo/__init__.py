"""The Gradio page. The server runs the models; a visitor's review lives in the browser alone."""
